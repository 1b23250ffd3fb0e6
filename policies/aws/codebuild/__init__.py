"""CodeBuild"""
