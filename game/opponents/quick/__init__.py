"""The Expert's usual move where a habit cannot describe it: a rough sum, fast enough for imagined Experts to do too."""
