CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    left_at REAL -- When the bot was found removed, in Unix time.
);

CREATE TABLE campaigns (
    guild INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    PRIMARY KEY (guild, number)
) WITHOUT ROWID;

-- A channel or category. Those that are not here belong to campaign 1.
CREATE TABLE bindings (
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    campaign INTEGER NOT NULL,
    PRIMARY KEY (guild, channel),
    FOREIGN KEY (guild, campaign) REFERENCES campaigns ON DELETE CASCADE
) WITHOUT ROWID;

-- One part of a campaign as JSON, such as `settings`, `characters/2` or `steadings/graybark`.
CREATE TABLE parts (
    guild INTEGER NOT NULL,
    campaign INTEGER NOT NULL,
    key TEXT NOT NULL,
    data TEXT NOT NULL,
    UNIQUE (guild, campaign, key),
    FOREIGN KEY (guild, campaign) REFERENCES campaigns ON DELETE CASCADE
);

-- `before` and `after` map the keys of parts to their JSON, or to null where there is none.
CREATE TABLE journal (
    seq INTEGER PRIMARY KEY,
    interaction INTEGER NOT NULL UNIQUE,
    guild INTEGER NOT NULL,
    campaign INTEGER NOT NULL,
    user INTEGER NOT NULL,
    is_undo INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    lines TEXT NOT NULL,
    before TEXT NOT NULL,
    after TEXT NOT NULL,
    FOREIGN KEY (guild, campaign) REFERENCES campaigns ON DELETE CASCADE
);
CREATE INDEX journal_by_campaign ON journal (guild, campaign);
CREATE INDEX session_ends ON journal (guild, campaign) WHERE lines GLOB '[[][[]"session"*';

-- Inserting here applies a change. So any number of changes, each with its journal entry, are
-- one statement: one transaction, one sync, one hop to the database's thread.
CREATE VIEW changes (interaction, guild, campaign, user, undoes, lines, after, writes) AS
SELECT 0, 0, 0, 0, 0, '', '', '' WHERE 0;

CREATE TRIGGER apply_change INSTEAD OF INSERT ON changes
BEGIN
    INSERT OR IGNORE INTO guilds (id) VALUES (NEW.guild);
    INSERT OR IGNORE INTO campaigns VALUES (NEW.guild, NEW.campaign);

    INSERT INTO journal (interaction, guild, campaign, user, is_undo, lines, before, after)
    SELECT NEW.interaction, NEW.guild, NEW.campaign, NEW.user, NEW.undoes IS NOT NULL,
           NEW.lines,
           (SELECT json_group_object(changed.key, json(parts.data))
            FROM json_each(NEW.after) AS changed LEFT JOIN parts
            ON (guild, campaign, parts.key) = (NEW.guild, NEW.campaign, changed.key)),
           NEW.after
    WHERE NEW.lines IS NOT NULL;
    UPDATE journal SET undone = 1 WHERE interaction = NEW.undoes;

    INSERT INTO parts SELECT NEW.guild, NEW.campaign, key, value
    FROM json_each(coalesce(NEW.writes, NEW.after)) WHERE type != 'null'
    ON CONFLICT (guild, campaign, key) DO UPDATE SET data = excluded.data;

    -- Most changes delete nothing, and the search for text spares them a parse.
    DELETE FROM parts WHERE instr(coalesce(NEW.writes, NEW.after), ':null')
    AND guild = NEW.guild AND campaign = NEW.campaign
    AND key IN (SELECT key FROM json_each(coalesce(NEW.writes, NEW.after)) WHERE type = 'null');
END;
