package io.maskwright.core.demo;

import java.util.List;

/** The words of the sample. */
final class Words {
    static final List<String> FIRST_NAMES = words("""
            Aaron Abigail Adaeze Aiko Alan Amara Amir Ana Anders Beatriz Ben Bianca Callum Camille Carlos Chloé Dalia
            Daniel Deepa Diego Edith Elena Emeka Erin Farah Felix Fiona Gabriel Grace Hana Hassan Helen Hugo Imani Inês
            Isaac Ivy Jamal Joan Jonas José Julia Kavya Keith Kenji Laila Leo Lucy Malik Marta Mei Miles Nadia Nikhil
            Noah Nora Olga Omar Oscar Paula Pedro Priya Quentin Rafael Rosa Ruth Samir Sean Sofia Tariq Tessa Theo Uma
            Victor Wanda Wei Yara Yusuf Zoë""");

    static final List<String> LAST_NAMES = words("""
            Abbott Acosta Adeyemi Andersen Baptiste Barlow Becker Bianchi Brennan Castillo Chandra Chen Costa Dalton
            Demir Dubois Eriksen Farouk Fischer Flores Gallagher García Goldberg Gupta Haddad Hartley Hoang Ibrahim Ito
            Jansen Jensen Kaplan Keller Khan Kim Kowalski Lambert Larsen Lindqvist Lopez Mahlangu Marsh Mendes Moreau
            Müller Nakamura Navarro Nguyen Novak O'Brien Okafor Olsen Park Patel Petrov Quinn Rahman Reyes Romano
            Sandoval Sato Schneider Silva Singh Sutton Takahashi Thornton Torres Underwood Vargas Varga-Hill Walsh
            Whitaker Yamada Yilmaz Zhang Zimmer""");

    static final List<String> PLACE_STEMS = words("""
            Alder Amber Aspen Badger Barley Birch Bramble Cedar Clover Copper Elder Falcon Fern Flint Hazel Heron Holly
            Juniper Lark Linden Maple Marsh Meadow Otter Pebble Quarry Raven Rowan Sorrel Thistle Willow Wren""");

    static final List<String> STREET_KINDS = words("Street Avenue Road Lane Drive Court Way Terrace");
    static final List<String> TOWN_ENDINGS = words("bridge brook bury dale field ford haven mouth ton wick");
    static final List<String> PETS = words("Biscuit Bramble Comet Ginger Luna Mango Milo Noodle Pepper Pickle Ziggy");
    static final List<String> DEPARTMENTS = words("Sales Support Warehouse Purchasing Finance");
    static final List<String> TOPICS = words("offers recipes gardening new-arrivals");
    static final List<String> MATERIALS = words("Bamboo Brass Ceramic Copper Cork Enamel Glass Oak Slate Steel Walnut");
    static final List<String> GOODS =
            words("bowl bookend candlestick clock coaster jar lamp mug planter shelf stool tray vase");

    static final List<String> REQUESTS = List.of("wants a refund.", "lost a card.", "has moved.", "needs an invoice.");
    static final List<String> DELIVERY_WISHES = List.of(
            "Leave it with the neighbour.",
            "The bell is broken, please knock.",
            "Use the side gate and mind the dog.",
            "Nobody is home before five.",
            "It is a gift, so leave out the invoice.");

    private Words() {}

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }
}
