scoring: outcome
