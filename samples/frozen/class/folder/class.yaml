game: ants
title: Ants
timezone: UTC
practice: {params: {rounds: 40}}
rounds:
  one: {seeds: 1, params: {rounds: 40}}
  two: {deadline: 2026-12-01 17:00, seeds: 1, params: {rounds: 40}}
