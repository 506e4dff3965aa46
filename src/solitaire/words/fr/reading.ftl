quote = « { $text } »
quote-type = une valeur de type { $type }

not-a-deal = Une donne est un nombre entier de 1 à { $last }, et non { $given }
not-a-day = { $text } n’est pas une date entre le { $first } et le { $last }
not-a-card = { $text } n’est pas une carte : écrivez une valeur et une couleur, comme Ah ou Td
deal-or-cards = Indiquez un numéro de donne ou des cartes, pas les deux
cards-not-text = Les cartes doivent être du texte, comme « 5c 7h … », et non { $given }
cards-too-long =
    { $piece ->
       *[card] La liste des cartes
        [tile] La liste des tuiles
        [peg] La liste des billes
    } est trop longue : la limite est de { $most } caractères
deck-wrong = Une donne demande { $needed } : { JOIN($faults, with: " ; ") }
deck-of-52 = 52 cartes différentes
deck-count = il y en a { NUMBER($count, useGrouping: 0) }
deck-extra =
    { $cards } { $count ->
        [one] figure
       *[other] figurent
    } { $single ->
       *[yes] en double
        [no] trop de fois
    }
deck-missing = il manque { $cards }
first-few =
    { $more ->
        [0] { JOIN($shown, with: ", ") }
        [one] { JOIN($shown, with: ", ") } et { $more } autre
       *[other] { JOIN($shown, with: ", ") } et { $more } autres
    }

game-unknown = Le jeu { $game } n’existe pas : choisissez { OR($known) }
rule-unknown =
    { $count ->
        [0] La règle { $rule } n’existe pas dans ce jeu, qui n’en propose aucune
       *[other] La règle { $rule } n’existe pas dans ce jeu : utilisez { OR($known) }
    }
rule-value = { $rule } doit valoir { OR($allowed) }, et non { $given }
rule-count = { $rule } doit être un nombre de 0 à { $most } ou « unlimited », et non { $given }
move-refused = Le coup { NUMBER($number, useGrouping: 0) }, { $move }, n’est pas jouable. { $why }

link-altered = Le lien a été tronqué ou modifié : redemandez-le
link-damaged = Le lien est endommagé à cet endroit : { $place }
link-field-twice = Le lien indique deux fois { $field }
link-field-unknown = Un lien n’a pas de champ { $field } : il s’agit peut-être de « { $meant } »
link-moves-twice = Indiquez des coups ou des coups compressés, pas les deux
link-no-deal = Le lien contient des coups, mais ni donne ni cartes pour les jouer
link-too-long = Le lien est trop long : la limite est de { $most } caractères
link-moves-too-long = La liste des coups du lien est trop longue : la limite est de { $most } caractères
challenge-newer = Le défi vient d’une version plus récente : mettez le jeu à jour, puis rouvrez-le
challenge-too-long = Les { $moves } coups de cette partie ne tiennent pas dans un lien. Menu, Partager permet tout de même d’envoyer la donne

not-a-backup = Ce fichier n’est pas une sauvegarde de Solitaire
newer-format =
    { $what ->
       *[save] La partie enregistrée vient d’une version plus récente
        [result] Un résultat vient d’une version plus récente
        [backup] La sauvegarde vient d’une version plus récente
    } (format { $format })
newer-game = La partie enregistrée vient d’une version plus récente : celle-ci n’a pas le jeu { $game }
newer-rule = La partie enregistrée vient d’une version plus récente : celle-ci n’a pas la règle { $rule }
newer-rules =
    { $rules ->
        [none] D’une version plus récente
       *[other] D’une version plus récente ({ $rules })
    }
damaged =
    { $what ->
       *[save] La partie enregistrée est endommagée
        [result] Un résultat est endommagé
        [backup] La sauvegarde est endommagée
        [entry] Une partie enregistrée est endommagée
        [note] Le suivi d’une leçon ou d’un problème est endommagé
    } : { $cause }
damage-json = ce n’est pas du JSON complet
damage-no-object = ce n’est pas un objet JSON
damage-format = le format { $format } n’existe pas
damage-field = « { $field } » est absent ou du mauvais type
damage-numbers = « { $field } » doit contenir des nombres
damage-range = « { $field } » est hors limites
damage-length = « { $field } » est vide ou trop long
damage-too-long = « { $field } » est trop long
damage-game = { $game } n’est le nom d’aucun jeu
damage-misfiled = l’enregistrement est classé sous le nom d’un autre
damage-mistake = ses cartes ou ses coups ne sont pas jouables
damage-other-result = l’enregistrement contient le résultat d’une autre partie
save-too-long = La partie enregistrée est trop longue : la limite est de { $most } caractères
save-unplayable = La partie enregistrée est endommagée. { $why }
save-undone = Elle contient des coups annulés, alors que ce jeu ({ $game }) ne permet pas d’annuler
save-usual-rules = La partie enregistrée est endommagée dans « usual ». { $why }
