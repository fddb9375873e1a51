"""The steps that turn the checkout into downloads."""
