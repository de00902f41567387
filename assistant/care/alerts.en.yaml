# An alert of a kind has `<kind>_title` and `<kind>`. Only the `_detail` lines may name a medicine or a reading.
phrases:
  someone: The person at home
  when: "{time} on {weekday} {day} {month}"

  help_title: "{name} has called for help"
  help: "{name} called for help at {at}."
  help_words: 'Hearth heard: "{words}"'
  help_button: The Help button was pressed.
  help_address: "Address: {address}"
  help_phone: "Phone: {phone}"
  help_unanswered: Nobody has answered yet.
  help_answered_title: "{name}: someone has answered"
  help_answered: "{who} has answered the call for help of {at}."
  help_ended_title: "{name} has ended the call for help"
  help_ended: "At {ended}, the call for help of {at} was ended at the house. Please ring to make sure."

  missed_dose_title: "{name}: medicine not confirmed"
  missed_dose: "{what} A dose may have been taken without Hearth being told, so please check before any is made up."
  missed_round: "{name} has not confirmed the medicine due at {due}."
  missed_round_off: "Hearth was off when medicine was due at {due}."
  missed_rounds: "{count} doses due from {first} to {last} are not confirmed. Hearth was off for some or all of that time."
  dose_detail: "{medicine}, {when}: {label}"
  more_detail: and {count} more
  dose_resolved_title: "{name}: medicine now confirmed"
  dose_resolved: "At {at}, {name} told Hearth that the medicine due at {due} was taken."
  skipped_dose_title: "{name} is skipping a dose"
  skipped_dose: "At {at}, {name} told Hearth that a dose due at {due} is being skipped."
  extra_dose_title: "{name}: a dose outside the plan"
  extra_dose: "{what} Please check, and ask a pharmacist or doctor if in doubt."
  dose_outside: "At {at}, {name} confirmed having taken a dose that the plan does not have."
  close_doses: "At {at}, {name} confirmed having taken a planned dose, soon after another of the same medicine."
  dose_withdrawn_title: "{name}: a correction"
  dose_withdrawn: "At {at}, {name} took back what was last said about a dose. Please check."

  reading_title: "{name}: a reading past your limits"
  reading: "At {at}, {name} confirmed a reading that is past the limits you set."
  reading_detail: "{kind}: {value}"
  reading_resolved_title: "{name}: reading within your limits"
  reading_resolved: "At {at}, {name} gave a new reading that is within the limits you set."
  reading_withdrawn_title: "{name}: a correction"
  reading_withdrawn: "{name} has taken back the reading of {at}."

  no_check_in_title: "No word from {name}"
  no_check_in: "Hearth had no word from {name} by the check-in time, and has asked since {asked} with no answer. {last_word}"
  last_word: "The last word was at {at}."
  not_all_right_title: "{name} may not be all right"
  not_all_right: "At {at}, Hearth asked whether {name} was all right, and the answer was not yes. Please ring."
  check_in_resolved_title: "{name} has been heard"
  check_in_resolved: "{name} spoke to Hearth or pressed a button at {at}."

  microphone_title: "Hearth cannot hear {name}"
  microphone: "The microphone has not worked since {since}, so a spoken call for help would not be heard. The Help button still works."
  microphone_resolved_title: "Hearth can hear {name} again"
  microphone_resolved: "The microphone has worked again since {since}."

  away_title: "{name} is away"
  away: "At {at}, {name} told Hearth about going away. Medicine reminders and the check-in are paused. Calls for help still work."
  back_title: "{name} is home"
  back: "At {at}, {name} told Hearth about being home. Medicine reminders and the check-in are on again."
  plan_on_hold_title: "{name}: please confirm the medicine plan"
  plan_on_hold: "{name} is home, and the medicine plan is on hold. Hearth gives no medicine reminders until you check the plan and confirm it in the caregiver's pages."

  clock_title: "Hearth's clock has changed"
  clock: "The clock of Hearth's computer went back, and now shows {shows} {year}. If that is wrong, please set it right: medicine reminders depend on it."

  summary_title: "{name}: the daily summary"
  summary: "{lines}"
  summary_period: "From {first} to {last}:"
  summary_doses: "Doses: {counts}."
  summary_count: "{count} {label}"
  summary_no_doses: No doses were due.
  summary_readings: "Readings: {count}, with {past} past your limits."
  summary_help: "Calls for help: {count}."
  summary_help_cancelled: "Calls for help cancelled within the countdown: {count}."
  summary_no_word: Hearth has had no word yet.
  summary_away: Away, so medicine reminders and the check-in are paused.
  summary_hold: The medicine plan is on hold until you confirm it.
  summary_microphone: The microphone is not working.
