version: v2
inputs:
  - directory: ../proto/src/main/protobuf
plugins:
  - local: protoc-gen-es
    out: src/generated
    opt: target=ts
