package terrarium.classroom.routes;

import io.javalin.security.RouteRole;
import terrarium.classroom.store.Account;

/** Who may use a route. What else it shows or changes depends on whose that is. */
public enum Access implements RouteRole {
  ANYONE,
  MEMBERS,
  GROUPS,
  INSTRUCTOR;

  boolean admits(Account account) {
    return this != (account.isInstructor() ? GROUPS : INSTRUCTOR);
  }
}
