"""CodePipeline"""
