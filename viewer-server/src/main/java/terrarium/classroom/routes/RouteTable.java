package terrarium.classroom.routes;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Handler;

/** Adds routes, each with its rule. */
record RouteTable(JavalinConfig config) {
  /** Left to itself, Javalin answers HEAD with 200 wherever a GET has a handler. */
  void get(String path, Access access, Handler handler) {
    config.routes.get(path, handler, access).head(path, handler, access);
  }

  void post(String path, Access access, Handler handler) {
    config.routes.post(path, handler, access);
  }

  void delete(String path, Access access, Handler handler) {
    config.routes.delete(path, handler, access);
  }
}
