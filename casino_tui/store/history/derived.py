"""The queries that work out, from what an older file holds, the tables that it does not have."""

from zlib import crc32

# The running totals of a file that has none yet. A run is of right decisions in a row.
GAME_TOTALS = """
    SELECT player_key, game, count(*) AS rounds, sum(won) AS won, sum(net_cents) AS net_cents,
           -total(bet_cents * house_edge) AS expected_cents,
           CAST(max(net_cents) AS INTEGER) AS best_net_cents,
           0 AS first_unjudged, (SELECT max(id) FROM rounds) AS last_unjudged
    FROM rounds GROUP BY player_key, game"""
# Both the table and its index `skill` give a player's decisions in the order of play.
SKILL_TOTALS = """
    SELECT player_key, length(verdicts) AS made, length(replace(verdicts, '0', '')) AS correct,
           length(verdicts) - length(rtrim(verdicts, '1')) AS run,
           longest_run(verdicts) AS best_run
    FROM (SELECT player_key,
                 group_concat(CASE WHEN habit = '' THEN '1' ELSE '0' END, '') AS verdicts
          FROM decisions GROUP BY player_key)"""
KIND_OF_SITUATION = """
    CASE WHEN situation GLOB 'hard *' THEN 'hard'
    WHEN situation GLOB 'soft *' THEN 'soft' WHEN situation GLOB 'a pair *' THEN 'pairs'
    WHEN situation = 'insurance' THEN 'insurance' ELSE '' END"""
"""A decision's kind, by how its situation begins. It is empty for a game that has no kinds."""
ADD_TO_DAY = """ON CONFLICT (player_key, day, game, kind) DO UPDATE SET
                made = made + excluded.made, correct = correct + excluded.correct"""
# A row for each decision. Adding them up as they are inserted is quicker than a `GROUP BY`.
# The test of `round_id` makes SQLite read the table itself, and not by way of an index.
SKILL_DAYS = f"""
    SELECT decisions.player_key AS player_key, substr(time, 1, 10) AS day, game,
           {KIND_OF_SITUATION} AS kind, 1 AS made, habit = '' AS correct
    FROM decisions CROSS JOIN rounds WHERE id = round_id AND round_id > 0"""
# The mistakes of such a file, by kind. With `max`, SQLite takes the rest from the latest one.
TABLE_MISTAKES = """
    INSERT INTO mistakes (player_key, game, rules, topic, best, situation, habit, times, cost_cents,
                          made_on, due_on)
    SELECT player_key, game, rules, topic, best, situation, habit, times, cents, day, day
    FROM (SELECT decisions.player_key, game, rules, best, situation, habit, max(round_id),
                 CASE WHEN game = 'video-poker' THEN habit ELSE situation END AS topic,
                 count(*) AS times, total(cost_cents) AS cents, date(substr(time, 1, 10)) AS day
          FROM decisions CROSS JOIN rounds ON id = round_id
          WHERE habit != '' AND game IN ('blackjack', 'video-poker') AND day IS NOT NULL
          GROUP BY decisions.player_key, topic, best, game, rules)"""
DAILY_MISTAKES = """
    INSERT INTO mistakes (player_key, game, rules, topic, best, situation, habit, practice_times,
                          practice_cents, made_on, due_on)
    SELECT player_key, 'daily', day, place, '', '', '', 1, cost_cents, day, day
    FROM daily WHERE NOT is_right AND day = date(day) AND place BETWEEN 0 AND 9"""
_CHECKSUM_OF_NO_LOG = crc32(b"\n")
UNFINISHED = f"""
    SELECT tournaments.rowid AS place, id, 'tournament' AS kind, id AS claim, game,
           settings AS setup, decisions AS moves, hand, hands, checksum, '' AS news, '' AS draft
    FROM tournaments WHERE state = 'playing'
    UNION ALL
    SELECT tournaments.rowid, id, 'ended', id, game, '', '', 0, 0, {_CHECKSUM_OF_NO_LOG}, '',
           CASE WHEN is_drafted THEN 'win-' || file_tag(id) ELSE '' END
    FROM owed_wins JOIN tournaments ON id = tournament"""
# No account was kept with a seat, so it is the one that the player's rounds last showed.
UNFINISHED_SEATS = """
    SELECT *, file_tag(id || ' ' || seat || ' ' || name || ' ' || balance_cents || ' ' || wins
                       || ' 0 ' || won) AS checksum
    FROM (SELECT tournament AS id, seat, player_key, name,
                 ifnull((SELECT balance_cents FROM rounds WHERE player_key = seats.player_key
                         ORDER BY id DESC LIMIT 1), 10000) AS balance_cents,
                 (SELECT ifnull(sum(won), 0) FROM game_totals
                  WHERE player_key = seats.player_key) AS wins,
                 0 AS net_cents, place IS NOT NULL AS won
          FROM tournament_seats AS seats
          WHERE tournament IN (SELECT id FROM tournaments WHERE state = 'playing')
          OR (tournament, player_key) IN (SELECT tournament, player_key FROM owed_wins))"""
STAND_INS = {
    "game_totals": GAME_TOTALS,
    "skill_totals": SKILL_TOTALS,
    "skill_days": SKILL_DAYS,
    "unfinished": UNFINISHED,
    "unfinished_seats": UNFINISHED_SEATS,
}
