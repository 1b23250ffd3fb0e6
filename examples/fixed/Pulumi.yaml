name: fixed
runtime: python
