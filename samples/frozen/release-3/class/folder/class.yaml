game: ants
title: Ants
timezone: UTC
practice: {params: {rounds: 40}}
rounds:
  one: {deadline: 2026-12-01 17:00, seeds: 1..1, params: {rounds: 40}, extensions: {ann: 2099-01-01 12:00}}
