package terrarium.match;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** One seat's actions, each held for some ticks. After the last, it begins again. */
public record Chain<A>(List<Link<A>> links) {
  public record Link<A>(A action, int ticks) {}

  /** Each action is held for one of these numbers of ticks. */
  public static <A> Arbitrary<Link<A>> links(Arbitrary<A> actions, Integer... ticks) {
    return Combinators.combine(actions, Arbitraries.of(ticks)).as(Link::new);
  }

  public static <A> Arbitrary<Chain<A>> of(Arbitrary<Link<A>> links) {
    return links.list().ofMinSize(3).ofMaxSize(30).map(Chain::new);
  }

  /** Ticks count from 1. */
  public A at(int tick) {
    int left = tick;
    for (int link = 0; ; link = (link + 1) % links.size()) {
      left -= links.get(link).ticks();
      if (left <= 0) {
        return links.get(link).action();
      }
    }
  }
}
