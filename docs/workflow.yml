# Copy to .github/workflows/judge.yml, and set the repository variable SIMPAN_REPOSITORY to the
# owner/name of the copy of Simpan that you use.
name: judge

on: [push, pull_request]

permissions:
  contents: read

jobs:
  judge:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.SIMPAN_REPOSITORY }}
          path: .simpan
          persist-credentials: false

      - name: Build the judge
        working-directory: .simpan
        run: |
          scripts/setup
          cmake -S . -B build -DSIMPAN_TESTS=OFF
          cmake --build build --parallel "$(nproc)"

      - name: Run the cases
        run: |
          .simpan/build/bin/judge run cases --submission src \
            --report github=- \
            --report markdown="$GITHUB_STEP_SUMMARY" \
            --report junit=junit.xml

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: junit
          path: junit.xml
