package terrarium.tournament.run;

import terrarium.tournament.plan.Plan;

/** A match of a plan, and what its folder holds for it. */
public record MatchResult(Plan.PlannedMatch planned, StoredMatch stored) {}
