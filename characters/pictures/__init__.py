"""Pictures: reading what people bring, and keeping it."""
