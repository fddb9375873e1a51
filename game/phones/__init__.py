"""Phones as private hands. The window needs only `room.Room`; `web` serves phones, and `page` says what they show."""
