package terrarium.classroom.client;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import terrarium.classroom.api.ClassAnswer;
import terrarium.classroom.api.CorrectionAnswer;
import terrarium.classroom.api.HandInAnswer;
import terrarium.classroom.api.PracticeAnswer;
import terrarium.classroom.api.ShareAnswer;

/** All that one caller may see of a class. Each list has the latest first. */
public record ClassStatus(
    @JsonProperty("class") ClassAnswer overview,
    List<HandInAnswer> handins,
    List<PracticeAnswer> practice,
    List<ShareAnswer> shares,
    List<CorrectionAnswer> corrections) {
  /** Each group's latest and active versions, or all of them. */
  public List<HandInAnswer> handInsByGroup(boolean all) {
    Set<String> seen = new HashSet<>();
    return handins.stream()
        .filter(handIn -> seen.add(handIn.group()) || all || handIn.active())
        .sorted(Comparator.comparing(HandInAnswer::group))
        .toList();
  }

  public List<String> groupsWithNoHandIn() {
    return overview.groups().stream()
        .map(ClassAnswer.Group::name)
        .filter(name -> handins.stream().noneMatch(handIn -> handIn.group().equals(name)))
        .toList();
  }
}
