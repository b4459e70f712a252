"""Models behind OpenAI-compatible endpoints: addresses, keys, wire formats, retries and limits."""
