packages:
  - apps/*
  - packages/*

# No dependency needs its install script: each ships its binaries in the package.
allowBuilds:
  "@prisma/engines": false
  esbuild: false
  prisma: false
  sharp: false

catalog:
  "@types/node": ^20.19.0
  zod: ^4.6.0

# Unpatched, a cell that says "constructor" corrupts the workbook, and a large sheet needs a worker that our policy blocks.
patchedDependencies:
  write-excel-file@4.1.1: patches/write-excel-file@4.1.1.patch

permissions:
  "@trpc/client":
    skills: false
  "@trpc/server":
    skills: false
  "@trpc/tanstack-react-query":
    skills: false
