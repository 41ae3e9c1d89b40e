package terrarium.classroom.routes;

import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import io.javalin.http.UnauthorizedResponse;
import io.javalin.security.RouteRole;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terrarium.classroom.store.Account;
import terrarium.classroom.store.Accounts;

/** Finds who is calling, and refuses what that caller's role may not use. */
record Authentication(Accounts accounts, RateLimits limits) {
  private static final String CALLER = "caller";
  private static final String PAGE_HEADER = "Terrarium-Page";
  private static final Pattern BEARER = Pattern.compile("(?i)Bearer\\s+(.*)");

  static Account callerOf(Context context) {
    return requireNonNull(context.attribute(CALLER));
  }

  static boolean isKnown(Context context) {
    return context.attribute(CALLER) != null;
  }

  void addRoutes(RouteTable routes) {
    routes.post("/api/session", Access.MEMBERS, this::logIn);
    routes.delete("/api/session", Access.MEMBERS, this::logOut);
  }

  /** Runs before any route is matched, so that a stranger cannot tell which exist. */
  void identify(Context context) {
    if (!context.path().matches("(?s)/(api|replays)(/.*)?")) {
      return;
    }
    String header = context.header(Header.AUTHORIZATION);
    Account account =
        (header == null
                ? Optional.ofNullable(context.cookie(cookieName(context)))
                    .flatMap(accounts::withSession)
                : withKeyIn(header))
            .orElseThrow(
                () -> {
                  context.header(Header.WWW_AUTHENTICATE, "Bearer");
                  return new UnauthorizedResponse(
                      header == null
                          ? "Log in, or send 'Authorization: Bearer KEY'."
                          : "That is not a key of this class. The instructor can replace a lost one.");
                });
    // No route allows another origin, so only this site's own scripts can add a header.
    if (header == null
        && !RateLimits.isRead(context)
        && !"true".equals(context.header(PAGE_HEADER))) {
      throw new ForbiddenResponse(
          "A write that relies on the log-in must come from the class's own pages.");
    }
    context.attribute(CALLER, account);
    limits.admit(account, context);
  }

  private Optional<Account> withKeyIn(String header) {
    return Optional.of(BEARER.matcher(header))
        .filter(Matcher::matches)
        .flatMap(parts -> accounts.withKey(parts.group(1)));
  }

  /** A route that has no rule is for nobody. */
  void authorise(Context context) {
    Set<RouteRole> rules = context.routeRoles();
    if (rules.contains(Access.ANYONE)) {
      return;
    }
    if (!isKnown(context)) {
      throw new UnauthorizedResponse("Log in first.");
    }
    Account caller = callerOf(context);
    if (rules.stream().noneMatch(rule -> rule instanceof Access access && access.admits(caller))) {
      throw new ForbiddenResponse(
          caller.isInstructor()
              ? "Only a group can do this; use a group's key."
              : "Only the instructor can do this.");
    }
  }

  private void logIn(Context context) {
    if (context.header(Header.AUTHORIZATION) == null) {
      throw new UnauthorizedResponse("Logging in takes the key.");
    }
    setCookie(context, accounts.logIn(callerOf(context)), Accounts.SESSION_LENGTH);
  }

  private void logOut(Context context) {
    Optional.ofNullable(context.cookie(cookieName(context))).ifPresent(accounts::logOut);
    setCookie(context, "", Duration.ZERO);
  }

  private static void setCookie(Context context, String token, Duration life) {
    boolean isSecure = "https".equalsIgnoreCase(context.header(Header.X_FORWARDED_PROTO));
    context
        .status(HttpStatus.NO_CONTENT)
        .header(
            Header.SET_COOKIE,
            cookieName(context)
                + "="
                + token
                + "; Path=/; Max-Age="
                + life.toSeconds()
                + "; HttpOnly; SameSite=Strict"
                + (isSecure ? "; Secure" : ""));
  }

  /** Cookies ignore ports, and one machine may serve two classes. */
  private static String cookieName(Context context) {
    return "terrarium-" + context.req().getLocalPort();
  }
}
