"""Makes the pictures, sounds and font under `assets/`. See `scripts/README.md`."""
