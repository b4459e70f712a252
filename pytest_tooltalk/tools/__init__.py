"""What answers a call, where tools are described, and how two calls are compared."""
