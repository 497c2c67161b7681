"""The functions that programs call, such as `resolve`. They join notation, the judge and explanations."""
