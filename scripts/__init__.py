"""Tools for maintainers. Players never need them."""
