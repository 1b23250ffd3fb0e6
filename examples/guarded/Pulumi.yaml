name: guarded
runtime: python
