import pytest

from travel_patterns.engine.roles import guess_role

NAMES = {
    "bedroom": """
        Master Bedroom, mum_bedroom, Upstairs bedroom, Downstairs Bedroom, Marshall's bedroom,
        Schlafzimmer, Schlafzimmer Gartenseite, Wohn-/Schlafraum, Chambre 2, Chambre côté jardin,
        Habitación, Cuarto de mamá, Recámara, Slaapkamer, Slaapkamer tuinkant""",
    "bathroom": """
        Upstairs loo, Bedroom en-suite, Gäste-WC, Bad, Gästeklo, Duschbad, Salle d\u2019eau, W.C.,
        Toilettes, SdB, Baño, Cuarto de baño, Aseo, Badkamer, Doucheruimte""",
    "kitchen": "Kitchen, Downstairs kitchen, KÜCHE, Kueche, Wohnküche, Cuisine, Cocina, Woonkeuken",
    "living": """
        Lounge, living_room, Upstairs lounge, Wohnzimmer, Eßzimmer, Essecke, Séjour, Pièce à vivre,
        Salón, Cuarto de estar, Salita, Woonkamer, Voorkamer""",
    "hall": """
        Landing, Upstairs, Stairs, Bedroom hallway, Flur oben, Vorzimmer, Stiegenhaus, Couloir,
        Pasillo, Overloop, Gang, Nachthal""",
    "entry": "Porch, Eingang, Wohnungstür, Haustuer, Entrée, Recibidor, Voordeur, Inkomhal",
    "other": """
        Guest bedroom, Hall closet, Gästezimmer, Gaesteschlafzimmer, Waschkueche, Chambre d'amis,
        Arrière-cuisine, Habitación de visitas, Cuarto de servicio, Cuarto de lavado, Bijkeuken,
        Logeerkamer, Inloopkast slaapkamer, M001, 客厅""",
}


@pytest.mark.parametrize("role", NAMES)
def test_roles_are_guessed_from_names(role):
    guesses = {name.strip(): guess_role(name.strip()) for name in NAMES[role].split(",")}
    assert guesses == dict.fromkeys(guesses, role)
