FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags=-s -o /image/parlor . && mkdir /image/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /image/parlor /parlor
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /image/data /data
USER 65532:65532
VOLUME /data
# parlor.db and config.toml are looked for here. There is no /tmp.
WORKDIR /data
ENV TMPDIR=/data
ENTRYPOINT ["/parlor"]
