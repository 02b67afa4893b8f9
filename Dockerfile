ARG BUILDER=rust:1.95-slim

FROM ${BUILDER} AS build
WORKDIR /build
# A static binary needs no base image. Naming the target keeps this flag from procedural macros.
ENV RUSTFLAGS="-C target-feature=+crt-static" CARGO_BUILD_TARGET=host-tuple

# Dependencies are built against stubs, so that this layer outlives changes to the source.
COPY Cargo.toml Cargo.lock ./
COPY .fuzz/Cargo.toml .fuzz/
RUN mkdir src \
    && echo '//! A stub.' > src/lib.rs \
    && cargo build --release --locked --lib

COPY NOTICES.txt ./
COPY puzzles puzzles
COPY src src
# The copied file may be older than its stub, and cargo goes by the time.
RUN touch src/lib.rs \
    && cargo build --release --locked --bin msquare \
    && cp target/*/release/msquare /msquare

FROM scratch
LABEL org.opencontainers.image.title="msquare" \
      org.opencontainers.image.description="An HTTP JSON service that solves permutation puzzles optimally" \
      org.opencontainers.image.licenses="MIT OR Apache-2.0"
COPY LICENSE-APACHE LICENSE-MIT NOTICES.txt /licenses/
# The binary holds the builder's glibc, so the notices for it come from there.
COPY --from=build /usr/share/doc/libc6/copyright /usr/share/common-licenses/LGPL-2.1 /licenses/glibc/
COPY --from=build /msquare /msquare
# A number, because Kubernetes cannot check runAsNonRoot against a name.
USER 65532:65532
# Both IP families, or IPv4 alone on a host with no IPv6.
ENV MSQUARE_HOST=::
EXPOSE 8080
# The port opens only once the tree is built, which takes a while for a large puzzle.
HEALTHCHECK --interval=10s --timeout=5s --start-period=5m CMD ["/msquare", "healthcheck"]
ENTRYPOINT ["/msquare"]
