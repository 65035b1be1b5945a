# The root is the one published package, so it alone names third-party dependencies.
# These private packages name only each other, and the build bundles them into dist/.
packages:
  - packages/*
  - pipelines
