"""Tools described in a file, with no simulator behind them."""
