settings:
  languages: [fr]
intents:
  track_order:
    description: Suivre une commande
    examples:
      - Où est ma commande ?
      - Suivre mon colis
      - Quand vais-je être livré ?
      - Ma commande a-t-elle été expédiée ?
      - Je n'ai pas reçu mon colis
  cancel_order:
    description: Annuler une commande
    dangerous: true
    examples:
      - Je veux annuler ma commande
      - Annule la commande
      - Annuler mon achat
      - Je ne veux plus de cette commande
      - Merci d'annuler ma commande
  return_item:
    description: Retourner un article reçu
    examples:
      - Je veux retourner un article
      - Comment faire un retour ?
      - J'ai besoin d'une étiquette de retour
      - Je souhaite renvoyer ce produit
  change_address:
    description: Modifier l'adresse de livraison
    examples:
      - Changer mon adresse de livraison
      - Je me suis trompé d'adresse
      - Livrer à une autre adresse
      - Mettre à jour mon adresse
  check_stock:
    description: Vérifier la disponibilité d'un produit
    examples:
      - Cet article est-il en stock ?
      - Est-ce disponible en taille M ?
      - Quand sera-t-il de nouveau disponible ?
      - Il vous en reste ?
  get_invoice:
    description: Obtenir une facture
    examples:
      - Je voudrais ma facture
      - Envoyez-moi la facture
      - Où télécharger ma facture ?
      - J'ai besoin d'un duplicata de facture
  remove_card:
    description: Supprimer une carte bancaire enregistrée
    dangerous: true
    examples:
      - Supprimer ma carte bancaire
      - Retire ma carte enregistrée
      - Effacer mon moyen de paiement
      - Je veux enlever ma carte du site
  delete_account:
    description: Supprimer définitivement le compte client
    dangerous: true
    examples:
      - Supprimer mon compte
      - Je veux fermer mon compte
      - Effacez mon compte et mes données
      - Clôturer mon compte client
  talk_to_agent:
    description: Parler à un conseiller
    examples:
      - Je veux parler à un conseiller
      - Passez-moi un humain
      - Contacter le service client
      - Puis-je parler à quelqu'un ?
