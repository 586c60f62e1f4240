version: 1
about: The majority of three systems.
systems: [rater, shallow, fbk]
