FROM docker.io/library/rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY . .
# Naming the target keeps +crt-static away from procedural macros, which cannot be static.
RUN target=$(rustc --print host-tuple) \
    && RUSTFLAGS='-C target-feature=+crt-static' cargo build --release --locked --target "$target" \
    && mv "target/$target/release/mazed" /mazed \
    && rm -r target

FROM scratch
COPY --from=build /mazed /mazed
USER 65532:65532
ENV MAZED_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/mazed", "healthcheck"]
ENTRYPOINT ["/mazed"]
