# The root is the one published package, so it alone names third-party dependencies.
# These private packages name only each other, and the build bundles them into dist/.
packages:
  - packages/*
  - pipelines

# It parses with the compiler's JavaScript API, which TypeScript 7 no longer has.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: ^5.9.3
