package terrarium.classroom.store;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import terrarium.classroom.Names;
import terrarium.game.InputException;
import terrarium.game.Sha256;

/**
 * Keys and browsers' log-ins. Only their hashes are kept; they are too long to guess, so the hash
 * needs no salt and need not be slow.
 */
public record Accounts(ClassDatabase database) {
  public static final Duration SESSION_LENGTH = Duration.ofDays(30);

  private static final int SECRET_BYTES = 20;
  private static final int SESSIONS_KEPT = 50;
  private static final SecureRandom RANDOM = new SecureRandom();

  static String newSecret() {
    byte[] bytes = new byte[SECRET_BYTES];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  /** Adds an account or replaces its key, which logs its browsers out, and returns the key. */
  public String newKey(String name) {
    String key = newSecret();
    database.inOneStep(
        () -> {
          database.change(
              "INSERT INTO accounts VALUES (?, ?, false) ON CONFLICT (name) DO UPDATE SET key_hash = excluded.key_hash, removed = false",
              name,
              Sha256.of(key));
          database.change("DELETE FROM sessions WHERE owner = ? COLLATE NOCASE", name);
        });
    return key;
  }

  /** Its key stops working. One that has left nothing behind is forgotten, so its name is free. */
  void remove(String name) {
    database.inOneStep(
        () -> {
          newKey(name);
          database.change("UPDATE accounts SET removed = true WHERE name = ?", name);
          if (database.number(
                  """
                  SELECT count(*) FROM (
                    SELECT owner FROM handins UNION ALL SELECT owner FROM practice
                    UNION ALL SELECT owner FROM shares UNION ALL SELECT recipient FROM shares)
                  WHERE owner = ?""",
                  name)
              == 0) {
            for (String table : List.of("extensions", "entries")) {
              database.change("DELETE FROM " + table + " WHERE owner = ?", name);
            }
            database.change("DELETE FROM accounts WHERE name = ?", name);
          }
        });
  }

  public List<String> groups() {
    return database.texts(
        "SELECT name FROM accounts WHERE name != ? AND NOT removed ORDER BY name",
        Names.INSTRUCTOR);
  }

  /** The account with this name in any letter case. */
  public Optional<Account> named(String name) {
    return one("SELECT name FROM accounts WHERE name = ? AND NOT removed", name);
  }

  /** The name of the group that is meant by one in any letter case. */
  public String group(String name) {
    return named(name)
        .filter(account -> !account.isInstructor())
        .orElseThrow(
            () ->
                new InputException(
                    "There is no group '"
                        + name
                        + "'; choose from "
                        + String.join(", ", groups())
                        + "."))
        .name();
  }

  public Optional<Account> withKey(String key) {
    return one(
        "SELECT name FROM accounts WHERE key_hash = ?",
        Sha256.of(key.strip().toLowerCase(Locale.ROOT)));
  }

  public Optional<Account> withSession(String token) {
    return one(
        "SELECT owner FROM sessions WHERE token_hash = ? AND at > ?",
        Sha256.of(token),
        System.currentTimeMillis() - SESSION_LENGTH.toMillis());
  }

  /** Returns the token for a browser's cookie. */
  public String logIn(Account account) {
    String token = newSecret();
    database.inOneStep(
        () -> {
          database.change(
              "INSERT INTO sessions VALUES (?, ?, ?)",
              Sha256.of(token),
              account.name(),
              System.currentTimeMillis());
          database.change(
              "DELETE FROM sessions WHERE rowid IN (SELECT rowid FROM sessions WHERE owner = ? ORDER BY at DESC LIMIT -1 OFFSET ?)",
              account.name(),
              SESSIONS_KEPT);
        });
    return token;
  }

  public void logOut(String token) {
    database.change("DELETE FROM sessions WHERE token_hash = ?", Sha256.of(token));
  }

  private Optional<Account> one(String sql, Object... values) {
    return database.texts(sql, values).stream().findFirst().map(Account::new);
  }
}
