"""Objective-C++ programs, on the machine and the expressions of the Objective-C ones."""
