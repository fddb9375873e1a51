"""The translations: finding the messages, checking the catalogues and compiling them."""
