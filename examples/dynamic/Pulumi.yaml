name: dynamic
runtime: python
