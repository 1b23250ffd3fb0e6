version: 1.0.0
runtime:
  name: python
  options:
    toolchain: pip
