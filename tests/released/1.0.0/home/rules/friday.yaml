# How Grandad played.
name: Friday night
extends: scottish
lives: 4  # he insisted
grace: true
opponents:
  - Mabel
  - name: Uncle Bob
    skill: regular
    portrait: reg
