package terrarium.replay;

/**
 * Where a marked frame lies in a file.
 *
 * @param offset of its marker
 * @param length compressed, without the marker
 */
record Frame(long offset, int length, int contentLength, int tick, int seat) {

  boolean holdsNotes() {
    return seat != Container.NONE;
  }

  boolean holdsChunk() {
    return !holdsNotes() && tick != Container.NONE;
  }

  int markerBytes() {
    return holdsNotes() ? Container.NOTES_MARKER_BYTES : Container.MARKER_BYTES;
  }

  long end() {
    return offset + markerBytes() + length;
  }
}
