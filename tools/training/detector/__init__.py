"""The steps of tools/train_detector.py."""
