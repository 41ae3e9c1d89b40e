package terrarium.classroom.tasks;

/** Why a task has no result, in words for whoever asked for it. */
public final class TaskFailure extends Exception {
  private static final long serialVersionUID = 1;

  public TaskFailure(String message) {
    super(message);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
