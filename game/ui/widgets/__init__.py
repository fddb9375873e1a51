"""The few widgets from which every screen is built. Each call draws one and lists its control."""
