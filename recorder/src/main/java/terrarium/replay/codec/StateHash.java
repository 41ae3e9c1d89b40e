package terrarium.replay.codec;

import java.util.List;
import terrarium.world.Column;
import terrarium.world.Table;
import terrarium.world.World;

/** FNV-1a over the 32-bit words of a state, which lets a thin replay check its re-run. */
public final class StateHash {
  private static final long OFFSET_BASIS = 0xCBF29CE484222325L;
  private static final long PRIME = 0x100000001B3L;

  private StateHash() {}

  public static long of(World world) {
    long hash = OFFSET_BASIS;
    for (Table table : world.tables().subList(1, world.tables().size())) {
      hash = with(hash, table);
    }
    return hash;
  }

  /** A hash, continued over one table. */
  public static long with(long start, Table table) {
    long hash = start;
    List<Column> columns = table.columns();
    for (int id = 0; id < table.idLimit(); id++) {
      for (int i = 0; i < columns.size() && table.has(id); i++) {
        hash = (hash ^ Integer.toUnsignedLong(i == 0 ? id : columns.get(i).get(id))) * PRIME;
      }
    }
    return hash;
  }
}
