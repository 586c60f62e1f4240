# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 3
  pairs: 850
  folds: 5
  accuracy: 0.8953
  log_loss: 0.3337
  corpora:
  - {name: contractnli_train.json, weight: 1.0}
sum:
  bias: -0.21
  terms:
    support: {weight: 0.8867, centre: 1.19294}
    supporting: {weight: 1.858, centre: 0.447059}
    opposition: {weight: -0.7373, centre: 0.295294}
    opposing: {weight: -0.1639, centre: 0.171765}
contradiction:
  sum:
    bias: -1.739
    terms:
      opposing: {weight: 3.676, centre: 0.234273}
      supporting: {weight: 2.249, centre: 0.0954447}
      opposition: {weight: 0.639, centre: 0.436009}
      support: {weight: -0.1818, centre: 0.219089}
# Rewrite saved this model, and replaces it only while it is unedited. Checksum: 495725ec299c85be
