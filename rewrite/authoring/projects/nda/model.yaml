# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 3
  pairs: 850
  folds: 5
  accuracy: 0.8753
  log_loss: 0.3593
  corpora:
  - {name: contractnli_train.json, weight: 1.0}
sum:
  bias: -0.1769
  terms:
    support: {weight: 0.9831, centre: 1.18}
    supporting: {weight: 1.338, centre: 0.438824}
    opposition: {weight: -0.416, centre: 0.272941}
    opposing: {weight: -0.4077, centre: 0.163529}
contradiction:
  sum:
    bias: -1.77
    terms:
      opposing: {weight: 3.834, centre: 0.219089}
      supporting: {weight: 4.029, centre: 0.0976139}
      opposition: {weight: 0.7046, centre: 0.394794}
      support: {weight: -0.6204, centre: 0.223427}
# Rewrite saved this model, and replaces it only while it is unedited. Checksum: 3efe4ea245766b30
