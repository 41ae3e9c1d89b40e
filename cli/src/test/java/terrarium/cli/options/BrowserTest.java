package terrarium.cli.options;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;

class BrowserTest {
  private static HttpResponse<String> get(URI address) throws Exception {
    return HttpClient.newHttpClient()
        .send(HttpRequest.newBuilder(address).build(), HttpResponse.BodyHandlers.ofString());
  }

  @Test
  void theAddressInABrowsersCommandLineLeadsToThePageOnlyOnce() throws Exception {
    URI once = Browser.singleUse(URI.create("http://127.0.0.1:1/secret/?replay=a"));
    assertThat(once.toString()).doesNotContain("secret");
    assertThat(get(once.resolve("/")).headers().firstValue("Location")).isEmpty();
    assertThat(get(once).headers().firstValue("Location"))
        .contains("http://127.0.0.1:1/secret/?replay=a");
    HttpResponse<String> again = get(once);
    assertThat(again.statusCode()).isEqualTo(410);
    assertThat(again.headers().map() + again.body()).doesNotContain("secret");
  }
}
