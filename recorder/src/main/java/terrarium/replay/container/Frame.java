package terrarium.replay.container;

/**
 * Where a marked frame lies in a file.
 *
 * @param offset of its marker
 * @param length compressed, without the marker
 */
public record Frame(long offset, int length, int contentLength, int tick, int seat) {

  public boolean holdsNotes() {
    return seat != Container.NONE;
  }

  public boolean holdsChunk() {
    return !holdsNotes() && tick != Container.NONE;
  }

  int markerBytes() {
    return holdsNotes() ? Container.NOTES_MARKER_BYTES : Container.MARKER_BYTES;
  }

  public long end() {
    return offset + markerBytes() + length;
  }
}
