"""The models: their presets, their register, and how each kind is built."""
